/** An id of one kind. A plain string is accepted; an id of another kind does not compile. */
export type Id<Kind extends string> = string & { readonly __kind?: Kind };
