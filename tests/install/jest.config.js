import base from "../../jest.config.js";

export default {
  ...base,
  rootDir: "../..",
  roots: ["<rootDir>/tests/install"],
  testPathIgnorePatterns: [],
  testTimeout: 600_000,
};
