// A game of the user's own imports Cardware by the IDs that XS knows it by, such as "modules/matrix/picture.js".
// This is JavaScript because Node runs resolve hooks on a thread of their own.
const root = new URL("../../", import.meta.url);

export function resolve(specifier, context, next) {
  return next(
    specifier.startsWith("modules/") ? new URL(specifier.replace(/\.js$/, ".ts"), root).href : specifier,
    context,
  );
}
