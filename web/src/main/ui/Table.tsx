import type { ComponentChildren } from "preact";

export interface Column<Row> {
  head: string;
  cell: (row: Row) => ComponentChildren;
  numeric?: boolean;
}

/** A table that scrolls by itself where the screen is too narrow for it. */
export function Table<Row>({ label, rows, columns }: { label: string; rows: Row[]; columns: Column<Row>[] }) {
  const align = (column: Column<Row>) => (column.numeric ? "numeric" : undefined);
  return (
    <div class="well scroll" tabIndex={0}>
      <table aria-label={label}>
        <thead>
          <tr>
            {columns.map((column) => (
              <th key={column.head} scope="col" class={align(column)}>
                {column.head}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row, index) => (
            <tr key={index}>
              {columns.map((column) => (
                <td key={column.head} class={align(column)}>
                  {column.cell(row)}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
