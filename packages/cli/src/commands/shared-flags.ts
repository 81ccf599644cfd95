import { outPath } from '../core/files.ts';
import { json, kindAndId, many, one, text } from '../core/flags.ts';

export const participantId = text('--participant <id>', "your app's id for the end user");

export const subjects = many(
  '--subject <kind:id>',
  'a person that it is about: participant, user or external; can be repeated',
  kindAndId(['participant', 'user', 'external']),
);

export const embedding = json<number[]>('--embedding <json>', 'a vector, as an array of numbers');

export const out = one('--out <file>', 'write it to a file instead of printing it', outPath);
