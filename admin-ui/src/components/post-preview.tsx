import { createElement, Fragment } from '@wordpress/element';
import type { ReactNode } from 'react';

const KEPT_TAGS = new Set(
  'p ul ol li blockquote table thead tbody tfoot tr th td caption figure figcaption strong b em i sub sup pre'.split(
    ' ',
  ),
);
const HEADING = /^h[1-6]$/;
const PICTURES = 'img[src], video[src]';
const UNREAD_TAGS = new Set(['script', 'style']);

/** A parsed document runs no script and loads nothing. */
const parse = (html: string) => new DOMParser().parseFromString(`<body>${html}`, 'text/html').body;

export const plainTextOf = (html: string): string => parse(html).textContent ?? '';

/** A picture with its caption. A table is a figure too, and stays when a picture in it is taken out. */
const frameOf = (picture: Element) => picture.closest('figure:not(.wp-block-table)') ?? picture;

/** The photos and video that a post's content shows, in order. */
export function picturesIn(body: string) {
  return [...parse(body).querySelectorAll<HTMLImageElement | HTMLVideoElement>(PICTURES)].map((picture) => ({
    kind: picture instanceof HTMLVideoElement ? ('video' as const) : ('photo' as const),
    address: picture.src,
    caption: frameOf(picture).querySelector('figcaption')?.textContent ?? '',
  }));
}

/** Rebuilds the text's structure. No attribute is copied but an image's address and description. */
function rebuild(node: Node, key: number): ReactNode {
  if (node instanceof Text) return node.data;
  if (!(node instanceof Element) || UNREAD_TAGS.has(node.localName)) return null;
  if (node instanceof HTMLImageElement) return <img key={key} src={node.src} alt={node.alt} loading="lazy" />;
  if (node.localName === 'br') return <br key={key} />;

  const betweenCells = node.matches('table, thead, tbody, tfoot, tr');
  const children = [...(betweenCells ? node.children : node.childNodes)].map(rebuild);
  if (HEADING.test(node.localName)) return <h4 key={key}>{children}</h4>;
  return createElement(KEPT_TAGS.has(node.localName) ? node.localName : Fragment, { key }, children);
}

interface Props {
  /** Each of these three is HTML. */
  title: string;
  excerpt: string;
  body: string;
  /** For a screen that shows them apart from the text. */
  withoutPictures?: boolean;
}

export function PostPreview({ title, excerpt, body, withoutPictures }: Props) {
  const text = parse(body);
  for (const picture of withoutPictures ? text.querySelectorAll(PICTURES) : []) frameOf(picture).remove();
  return (
    <article className="yha-post">
      <h3>{plainTextOf(title)}</h3>
      {excerpt && <p className="yha-post__lead">{plainTextOf(excerpt)}</p>}
      {[...text.childNodes].map(rebuild)}
    </article>
  );
}
