import { hash, randomBytes } from 'node:crypto';

export const newSecret = (): string => `kgi_bt_${randomBytes(32).toString('base64url')}`;

// A secret has 256 random bits, so a slow hash would add nothing.
export const hashSecret = (secret: string): Buffer => hash('sha256', secret, 'buffer');
