import { median, quantile, type Row, type Samples } from './measure.ts';

const figure = (value: number): string => String(Number(value.toPrecision(3)));

function spread(samples: Samples, unit: string): string {
  const range =
    samples.length > 1 ? ` (${figure(quantile(samples, 0.1))} to ${figure(quantile(samples, 0.9))})` : '';
  return `${figure(median(samples))} ${unit}${range}`;
}

function cells({ job, unit = 'ms', ours, beside }: Row): string[] {
  if (!beside) return [job, spread(ours, unit), '', '', '', ''];
  const ratio = median(ours) / median(beside.samples);
  const target = (most?: number): string =>
    most === undefined ? '' : `${figure(most)}${ratio <= most ? ', met' : ', missed'}`;
  return [
    job,
    spread(ours, unit),
    `${beside.name}: ${spread(beside.samples, unit)}`,
    figure(ratio),
    target(beside.must),
    target(beside.aim),
  ];
}

const line = (row: string[]): string => `| ${row.join(' | ')} |`;

export const headerOf = (names: string[]): string => [names, names.map(() => '---')].map(line).join('\n');

export const HEADER: string = headerOf([
  'Job',
  'Ours: median (p10 to p90)',
  'Beside',
  'Ours ÷ that',
  'Must',
  'Aim',
]);

export const format = (row: Row): string => line(cells(row));

/** A line with a column for each set of samples, which is empty where there are none. */
export const mediansOf = (job: string, columns: Samples[]): string =>
  line([job, ...columns.map((samples) => (samples.length > 0 ? figure(median(samples)) : ''))]);
