import type { ReactNode } from 'react';
import { labelOf } from '../words/format.ts';

interface TableProps<Row> {
  label: string;
  rows: Row[];
  keyOf: (row: Row) => string;
  /** Each column's cell, under a name that becomes its heading. */
  columns: Record<string, (row: Row) => ReactNode>;
}

/** On a phone each row becomes a card, and `data-label` stands in for the headings. */
export const Table = <Row,>({ label, rows, keyOf, columns }: TableProps<Row>): ReactNode => (
  <div className="card flush">
    <table aria-label={label}>
      <thead>
        <tr>
          {Object.keys(columns).map((name) => (
            <th key={name} scope="col">
              {labelOf(name)}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((row) => (
          <tr key={keyOf(row)}>
            {Object.entries(columns).map(([name, cell]) => (
              <td key={name} data-label={labelOf(name)}>
                <div>{cell(row)}</div>
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  </div>
);
