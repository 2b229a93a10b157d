/** Returns a copy of `table` with twice its length. */
export function doubleCapacity<Table extends Int32Array | Uint16Array>(table: Table): Table {
  const larger = new (table.constructor as new (length: number) => Table)(table.length * 2);
  larger.set(table);
  return larger;
}
