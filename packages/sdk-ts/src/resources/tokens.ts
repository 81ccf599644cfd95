import { type ApiPromise, type CallOptions, mapAnswer } from '../core/call.ts';
import { KindgiApiError } from '../core/errors.ts';
import type { Resources } from '../generated/resources.ts';
import type { ApiToken, MintedToken, MintTokenBody, TokenId } from '../generated/types.ts';

type Generated = Resources['tokens'];

export interface CreatedToken {
  meta: Omit<ApiToken, 'tokenId'> & { id: TokenId };
  secret: string;
}

export interface Tokens extends Generated {
  /** Make an API key, as `mint` does, with its secret apart from what is safe to log. Takes an admin key. */
  create(body?: MintTokenBody, options?: CallOptions): ApiPromise<CreatedToken>;
}

function splitSecret({ tokenId, token, ...rest }: MintedToken): CreatedToken {
  if (token) return { meta: { id: tokenId, ...rest }, secret: token };
  const message = `An earlier try made the key ${tokenId}, and its secret is not shown twice. Revoke it and make another.`;
  throw new KindgiApiError(
    { code: 'conflict', reason: 'secret-already-shown', message },
    { details: { tokenId } },
  );
}

export const extendTokens = (tokens: Generated): Tokens => ({
  ...tokens,
  create: (body, options) => mapAnswer(tokens.mint(body, options), splitSecret),
});
