/** Without `Buffer`, because the tables that use it run on XS too. */
export const bytes = (hex: string) => (hex.replace(/\s/g, "").match(/../g) ?? []).map((pair) => parseInt(pair, 16));
export const hex = (data: ArrayLike<number>) =>
  Array.from(data, (byte) => (byte & 0xff).toString(16).padStart(2, "0")).join("");
export const int32At = (data: ArrayLike<number>, at: number) =>
  new DataView(Uint8Array.from(data).buffer).getInt32(at, true);
export const range = (count: number, first = 0) => Array.from({ length: count }, (_, i) => first + i);
