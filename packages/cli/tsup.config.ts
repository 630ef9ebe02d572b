export default { entry: ["src/index.ts"], format: "esm", target: "es2022" };
