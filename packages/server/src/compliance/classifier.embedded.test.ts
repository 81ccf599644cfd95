import { expect, test } from 'vitest';
import { useFiles } from '../../testing/files.ts';
import { readSettings, SettingError } from '../index.ts';

const write = useFiles();
const policy = (retention) => ({ retention, signed: false, exportable: true });
const classifierText = (byKind, more = {}) =>
  JSON.stringify({ version: 1, default: policy({ days: 90 }), byKind, ...more }, undefined, 2);
const load = (value) => readSettings({ KINDGI_COMPLIANCE_CLASSIFIER: value }).classifier;

test.for([
  [
    'nonsense',
    'KINDGI_COMPLIANCE_CLASSIFIER must be `shipped` or the absolute path of a classifier JSON. Got "nonsense".',
  ],
  ['./classifier.json', 'the absolute path'],
  [`${write('')}.missing`, 'a readable file'],
  [write(Buffer.from('\ufeff{}', 'utf16le')), 'UTF-8'],
])('bad value %# is a refused setting', ([value, message]) => {
  expect(() => load(value)).toThrow(SettingError);
  expect(() => load(value)).toThrow(message);
});

test.for([
  [
    classifierText({
      'secret-set': policy({ days: 1 }),
      'secret-rotated': 'secret-set',
      'secret-revoked': 'secret-rotated',
    }),
    'compliance-classifier.byKind.secret-revoked: names "secret-rotated", which names another kind itself: name the kind with the policy',
  ],
  [
    classifierText({ 'secret-revoked': 'secret-sett' }),
    `compliance-classifier.byKind.secret-revoked: names "secret-sett", which isn't listed with a policy`,
  ],
  [classifierText({ a: 'a' }), 'byKind.a: names "a", which names another kind itself'],
  [classifierText({ a: 'constructor' }), "isn't listed"],
  [
    classifierText({ a: policy({ days: 1, legalhold: true }) }),
    'byKind.a.retention: Unrecognized key: "legalhold"',
  ],
  [classifierText({ a: policy({ days: -1 }) }), 'byKind.a.retention.days'],
  [classifierText({ a: policy({ days: '90' }) }), 'byKind.a.retention.days'],
  [classifierText({ a: policy({ days: 1e12 }) }), 'byKind.a.retention.days'],
  [classifierText({ a: policy({ onDenyDays: 5 }) }), 'byKind.a.retention: needs `days`'],
  [classifierText({ a: policy({ days: 5, kept: true }) }), 'byKind.a.retention: has both'],
  [classifierText({ 'a ': policy({ days: 5 }) }), 'hold a space'],
  [classifierText({}, { version: 2 }), 'compliance-classifier.version'],
  ['{ "version": 1, }', 'is not JSON'],
])('bad file %# is a fatal error that names the place', ([text, message]) => {
  const loading = () => load(write(text));
  expect(loading).toThrow(message);
  expect(loading).not.toThrow(SettingError);
});

test('a file saved on Windows reads the same', () => {
  const text = classifierText({ b: 'a', a: policy({ days: 50 }) });
  expect(load(write(`\ufeff${text.replaceAll('\n', '\r\n')}`)).byKind).toEqual(load(write(text)).byKind);
});
