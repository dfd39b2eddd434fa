import { describe, expect, test } from 'vitest';
import { signWebhook, verifyWebhook } from '../../../bridge/src/receive/signature.ts';

// The vector that the Standard Webhooks reference libraries publish.
const key = Buffer.from('MfKQ9r8GKYqrTwjUPD8ILPZIo2LaLaSw', 'base64');
const published = {
  id: 'msg_p5jXN8AQM9LWM0D4loKWxJek',
  timestamp: '1614265330',
  body: Buffer.from('{"test": 2432232314}'),
  signatures: 'v1,g0hM9SsE+OTPJTGt/tmIKtSyZlE3uFJELVlNIOLJ1OE=',
};
const sentAt = 1614265330_000;
const otherKey = Buffer.alloc(24, 7);

const verdict = (changes = {}, now = sentAt, keys = [key]) =>
  verifyWebhook({ ...published, ...changes }, keys, now);

test('the published vector verifies', () => {
  expect(verdict()).toBe('valid');
});

test('one match among several secrets and several signatures is enough', () => {
  const signatures = `${signWebhook(Buffer.alloc(24, 9), published)} v1a,xyz ${published.signatures}`;
  expect(verdict({ signatures }, sentAt, [otherKey, key])).toBe('valid');
  expect(verdict({ signatures }, sentAt, [otherKey])).toBe('bad_signature');
});

test.each([
  ['the id', { id: 'msg_other' }],
  ['the time', { timestamp: '1614265331' }],
  ['one space of the body', { body: Buffer.from('{"test":2432232314}') }],
])('changing %s breaks the signature', (_what, changes) => {
  expect(verdict(changes)).toBe('bad_signature');
});

test.each([
  '',
  'v1,',
  ' ',
  `v1,${'ş'.repeat(44)}`,
  `v1,${'ş'.repeat(22)}`,
  published.signatures.replace('v1', 'v2'),
])('the signature %j is refused without an exception', (signatures) =>
  expect(verdict({ signatures })).toBe('bad_signature'),
);

test.each(['abc', '1614265330x', '1614265330.0', '0x6037BBF2', '-1', ''])(
  'the time %j is refused although it is signed',
  (timestamp) => {
    const signatures = signWebhook(key, { ...published, timestamp });
    expect(verdict({ timestamp, signatures })).toBe('bad_signature');
  },
);

describe('the clock', () => {
  test.each([
    [300, 'valid'],
    [-300, 'valid'],
    [301, 'clock_skew'],
    [-301, 'clock_skew'],
  ])('%i s off gives %s', (seconds, expected) => {
    expect(verdict({}, sentAt + seconds * 1000)).toBe(expected);
  });

  test('is not blamed for a wrong secret', () => {
    expect(verdict({}, sentAt + 600_000, [otherKey])).toBe('bad_signature');
  });
});
