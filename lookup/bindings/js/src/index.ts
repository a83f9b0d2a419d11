// The entry "make24".
export * from "./plain.js";
export { Table } from "./table.js";
