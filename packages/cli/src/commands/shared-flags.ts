import { json, kindAndId, many, text } from '../core/flags.ts';

export const participantId = text('--participant <id>', "your app's id for the end user");

export const subjects = many(
  '--subject <kind:id>',
  'a person that it is about: participant, user or external; can be repeated',
  kindAndId(['participant', 'user', 'external']),
);

export const embedding = json<number[]>('--embedding <json>', 'a vector, as an array of numbers');
