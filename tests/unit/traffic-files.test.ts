import { expect, test } from 'vitest';
import { decodeText } from '../../src/formats/decode';
import { readTraffic } from '../../src/formats/traffic/read-traffic';
import { orRefusal } from '../../src/text/message';

function read(text, answers) {
  const result = orRefusal(() => readTraffic(text, answers));
  return (
    result.refusal?.key.replace('lab.traffic.', '') ?? [
      result.peakPerSecond,
      result.meanPerSecond,
      result.durationSeconds,
    ]
  );
}
const notesOf = (text, answers) => readTraffic(text, answers).notes.map(({ key }) => key.replace('lab.traffic.', ''));
const table = (times, values = ['10', '1500.5', '289.5'], separator = ',', header = ['time', 'rps']) =>
  [header, ...times.map((time, index) => [time, values[index]])]
    .map((row) => row.map((cell) => (cell.includes(separator) ? `"${cell}"` : cell)).join(separator))
    .join('\n');
const at = (form) => ['00', '15', '30'].map((seconds) => form.replace('SS', seconds));
const CLEAN = [1500.5, 600, 45];
const ISO = at('2025-03-11 09:00:SS');

test.each([
  '2025-03-11 09:00:SS.000',
  '2025-03-11T09:00:SSZ',
  '2025-03-11T09:00:SS+08:00',
  '2025/3/11 9:00:SS',
  '11.03.2025 09:00:SS',
  '03/11/25 09:00:SS',
  '3/11/2025 9:00:SS AM',
  '11 Mar 2025 09:00:SS',
  'Tue, 11 Mar 2025 09:00:SS GMT',
  'March 11, 2025 9:00:SS pm',
  '11-MAR-25 09:00:SS',
  '2025年3月11日 09:00:SS',
  '09:00:SS',
  '17416836SS',
  '17416836SS000',
  '17416836SS000000000',
  '17416836SS.000',
  'SS',
  'SSs',
])('times written as %s give the clean result', (form) => {
  expect(read(table(at(form)))).toEqual(CLEAN);
});

test.each([
  ['semicolons and decimal commas', table(ISO, ['10', '1.500,5', '289,5'], ';')],
  ['quoted decimal commas', table(ISO, ['10', '1500,5', '289,5'])],
  ['tabs and spaces in numbers', table(ISO, ['10', '1\u00a0500,5', '289,5'], '\t')],
  ['thousands separators and units', table(ISO, ['10 req/s', '1,500.5 req/s', '289.5 REQ/S'], ',', ['Time', 'x'])],
  ['requests a minute', table(ISO, ['600 req/m', '90.03K req/m', '17.37K req/m'], ',', ['Time', 'x'])],
  [
    'a title, empty rows and a total',
    `Traffic report\nExported,2025-03-12\n,\n${table(ISO).replaceAll('\n', '\n\n,\n')}\nTotal,1800\n`,
  ],
  [
    'a column named as in JMeter',
    table(ISO, undefined, ',', ['label,timestamp', 'rps']).replaceAll('"', '').replaceAll('\n', '\nshop,'),
  ],
  ['newest first', table(ISO.toReversed(), ['289.5', '1500.5', '10'])],
  [
    'the columns swapped, with padding',
    `RPS , TIME\n${[10, 1500.5, 289.5].map((rate, index) => ` ${rate} , ${ISO[index]} `).join('\r\n')}`,
  ],
  ['a date column and a time column', table(ISO).replace('time', 'date,time').replaceAll(' ', ',')],
  ['a pass through midnight', table(['23:59:45', '00:00:00', '00:00:15'])],
  ["a spreadsheet's serial dates", table(['45727.375', '45727.3751736', '45727.3753472'])],
  ['minutes', table(['0', '0.25', '0.5'], undefined, ',', ['minute', 'requests per second'])],
])('a table with %s gives the clean result', (_, text) => {
  expect(read(text)).toEqual(CLEAN);
});

test.each([
  [table(ISO, ['150', '450', '1350'], ',', ['time', 'requests']), 'askUnit', { unit: 'per-row' }, [90, 130 / 3, 45]],
  [
    table(['0', '1', '2'], ['100', '130', '10'], ',', ['time', 'x * 2']).replace('\n2,10', '\n2,140'),
    'askUnit',
    { unit: 'running-total' },
    [30, 20, 2],
  ],
  [table(ISO, ['1.200', '300', '300'], ';'), 'askDecimal', { decimal: 'comma' }, [1200, 600, 45]],
  [
    table(['01/02/2025 23:59:30', '01/02/2025 23:59:45', '02/02/2025 00:00:00']),
    'askDates',
    { dates: 'day-first' },
    CLEAN,
  ],
  ['time,rps,latency_ms\n0,10,80\n5,30,90', 'askColumn', { column: 'rps' }, [30, 20, 10]],
])('%j is met with %s', (text, question, answers, result) => {
  expect(read(text)).toBe(question);
  expect(read(text, answers)).toEqual(result.map((figure) => Number(figure.toPrecision(12))));
});

test.each([
  ['', 'unknown'],
  ['time,rps\n', 'unknown'],
  ['time,rps\n0,5', 'oneRow'],
  [table(ISO, ['1', '-2', '3']), 'negative'],
  [table([...ISO, '2025-03-11 09:00:45'], ['1', '2', '3', 'lots']), 'badValue'],
  [table(ISO, ['1 ms', '2 ms', '3 ms']), 'badValue'],
  [table(ISO, ['0', '0', '0']), 'noRequests'],
  [table(['3/11/2025 9:00', '3/11/2025 9:00', '3/11/2025 9:01']), 'repeatedTime'],
  [table(['1.74168E+12', '1.74168E+12', '1.74168E+12']), 'rounded'],
  ['time,rps\n0,1\n1,2\noops,3\n3,4', 'badTime'],
  ['time,rps\n0,1\n1,2\n2,1,200', 'extraCell'],
  ['time,rps\n0,1\n1,2\n2,"3\n3,4', 'quote'],
  ['<?xml version="1.0"?><testResults/>', 'notCsv'],
  ['timeStamp,elapsed\n1741683600000,5\n1941683600000,5', 'tooLong'],
])('%j is refused as %s', (text, cause) => {
  expect(read(text)).toBe(cause);
});

test('several series are added up, whether side by side or one after another', () => {
  const wide = `"Time","a rps","b rps"\n${ISO[0]},1,10\n${ISO[1]},5,NaN`;
  const long = `sep=;\n"Series";"Time";"Value"\n"a rps";"${ISO[0]}";1\n"a rps";"${ISO[1]}";5\n"b rps";"${ISO[0]}";10\n"b rps";"${ISO[1]}";null`;
  for (const text of [wide, long]) {
    expect(readTraffic(text)).toMatchObject({
      peakPerSecond: 11,
      meanPerSecond: 8,
      columns: { 'a rps': { peakPerSecond: 5, meanPerSecond: 3 }, 'b rps': { peakPerSecond: 10 } },
    });
  }
});

test('gaps, uneven steps and footers are pointed out', () => {
  expect(notesOf('time,rps\n0,1\n1,2\n2,\n3,4\n9,4\nTotal,11')).toEqual(['footer', 'gaps', 'uneven']);
});

test('a JMeter log is read by column name or without a header, and transactions are left out', () => {
  const rows = [
    '1741683601500,9,a,200,"OK, fine",t,text,true',
    '1741683600000,9,a,500,No,t,text,false',
    '1741683600000,9,all,200,"Number of samples in transaction : 2",t,,true',
  ];
  expect([read(rows.join('\n')), notesOf(rows.join('\n'))]).toEqual([[1, 1, 2], ['transactions']]);
  expect(read('LABEL\tTimeStamp\na\t2025/03/11 09:00:00.100\na\t2025/03/11 09:00:02.900')).toEqual([
    1, 0.666666666667, 3,
  ]);
});

test('k6 requests are moved back to their start only when the times are fine enough', () => {
  const log = (a, b) =>
    `metric_name,timestamp,metric_value\nhttp_reqs,${a},1\nhttp_req_duration,${a},1\nhttp_reqs,${b},1\nhttp_req_duration,${b},2000`;
  expect(read(log('1741687200', '1741687202'))[2]).toBe(3);
  expect(read(log('1741687200500000000', '1741687202500000000'))[2]).toBe(1);
  expect(read(log('2025-03-11T09:00:00.5Z', '2025-03-11T09:00:02.5Z'))[2]).toBe(1);
});

test('text is UTF-8 or what its byte-order mark says', () => {
  const little = Buffer.from('\ufeff时间', 'utf16le');
  expect([Buffer.from('\ufeff时间'), little, Buffer.from(little).swap16()].map(decodeText)).toEqual([
    '时间',
    '时间',
    '时间',
  ]);
  for (const bytes of [Buffer.from('café', 'latin1'), Buffer.from('time', 'utf16le')])
    expect(() => decodeText(bytes)).toThrow('lab.file.encoding');
});
