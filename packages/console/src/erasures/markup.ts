const ENTITIES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;' };

/** Elements, written out. Any other child of `element` is text. */
export interface Markup {
  readonly html: string;
}

/** Far quicker than DOM nodes for a page of a million elements. No text goes into an attribute. */
export function element(tag: string, content: Markup[] | string): Markup {
  const inner =
    typeof content === 'string'
      ? content.replace(/[&<>]/g, (character) => ENTITIES[character] as string)
      : content.map(({ html }) => html).join('');
  return { html: `<${tag} dir="auto">${inner}</${tag}>` };
}
