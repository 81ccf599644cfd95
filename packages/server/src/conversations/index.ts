import { messageHandlers } from './messages.ts';
import { readHandlers } from './read.ts';
import { writeHandlers } from './write.ts';

export const conversationHandlers = { ...writeHandlers, ...readHandlers, ...messageHandlers };
