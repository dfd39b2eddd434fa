import { createElement, Fragment } from '@wordpress/element';
import type { ReactNode } from 'react';

const KEPT_TAGS = new Set(
  'p ul ol li blockquote table thead tbody tfoot tr th td caption figure figcaption strong b em i sub sup pre'.split(
    ' ',
  ),
);
const HEADING = /^h[1-6]$/;
const UNREAD_TAGS = new Set(['script', 'style']);

/** A parsed document runs no script and loads nothing. */
const parse = (html: string) => new DOMParser().parseFromString(`<body>${html}`, 'text/html').body;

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
  photo?: string | null;
}

export function PostPreview({ title, excerpt, body, photo }: Props) {
  return (
    <article className="yha-post">
      <h3>{parse(title).textContent}</h3>
      {excerpt && <p className="yha-post__lead">{parse(excerpt).textContent}</p>}
      {photo && <img className="yha-post__photo" src={photo} alt="" />}
      {[...parse(body).childNodes].map(rebuild)}
    </article>
  );
}
