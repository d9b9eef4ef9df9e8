export default {
  roots: ["<rootDir>/tests"],
  testMatch: ["**/*.test.ts"],
  // These need the network. `npm run test:install` runs them.
  testPathIgnorePatterns: ["<rootDir>/tests/install/"],
  transform: { "\\.ts$": ["@swc/jest", { jsc: { target: "es2022", parser: { syntax: "typescript" } } }] },
  // The source names its imports as XS will find them, ending in .js.
  moduleNameMapper: { "^(\\.{1,2}/.*)\\.js$": "$1" },
  testTimeout: 120_000,
};
