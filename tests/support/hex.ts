export const bytes = (hex: string) => [...Buffer.from(hex.replace(/\s/g, ""), "hex")];
export const hex = (data: ArrayLike<number>) => Buffer.from(Array.from(data)).toString("hex");
export const range = (count: number, first = 0) => Array.from({ length: count }, (_, i) => first + i);
