import { describe, expect, test } from 'vitest';
import { LIMITS } from '../../../bridge/src/model/limits.ts';
import { plainText } from '../../../bridge/src/render/plain.ts';
import { blocksOf, htmlOf } from './sample.ts';

const BRACKET = '<span class="yha-literal">[</span>';

describe('paragraphs', () => {
  test.each([
    '<p>a</p><p>b</p>',
    '<div>a</div><div>b</div>',
    'a\r\n\r\nb\r\n',
    'a\nb',
    'a<br><br>b',
    'a<br />\n<br />\nb',
    '<P>a<P>b',
    'a<p>&nbsp;</p>b',
    '<section><div><p>a</p></div></section>b',
    '<dl><dt>a<dd>b</dl>',
    '<![CDATA[<p>a</p><p>b</p>]]>',
    '<!DOCTYPE html><html><head><title>x</title></head><body><p>a</p><p>b</p></body></html>',
    '<p class=MsoNormal><font face="Arial">a<o:p></o:p></font></p><![if !vml]><p>b</p><![endif]>',
  ])('%j is two of them', (body) => {
    expect(htmlOf(body)).toBe('<p>a</p><p>b</p>');
  });

  test.each([
    ['', ''],
    ['<p>a\n\n  b</p>', '<p>a b</p>'],
    ['<p><br>a<br>\nb<br></p>', '<p>a<br>b</p>'],
    ['<h2>a</h2>\nb\nc\n\nd', '<h2>a</h2><p>b c</p><p>d</p>'],
    ['<pre>a\nb</pre>', '<p>a<br>b</p>'],
    ['<b>a\nb</b>', '<p><strong>a</strong></p><p><strong>b</strong></p>'],
    ['<p><b>a <i>b</i> </b>c<u>d</u><em> </em></p>', '<p><strong>a <em>b</em></strong> cd</p>'],
    ['<p>5&nbsp;km, m<sup>2</sup>, I&#775;l &ccedil;e</p>', '<p>5&nbsp;km, m<sup>2</sup>, İl çe</p>'],
    ['<figure><img src="a.jpg" alt="Bir "güzel" gün"></figure><p>a</p>', '<p>a</p>'],
  ])('%j becomes %j', (body, html) => {
    expect(htmlOf(body)).toBe(html);
  });
});

describe('text that looks like markup', () => {
  test.each([
    'enflasyon <yüzde 5 olursa faiz iner',
    'enflasyon <yuzde 5 olursa> faiz iner',
    '3 < 5 > 2, p<0,05 ve Ar&Ge',
    'a<b ise c>d olur',
    "x <a olursa Ankara'da",
    'basın <bilgi@ajans.example> ve <https://ajans.example/>',
    '<Ad Soyad> ve <gizli> yazın',
    'ok <-- ve <!-- kapanmayan',
    'sayfaya <script> etiketi eklendi',
    'AC\\DC 😀 </ ve <? ve <!',
    'ajans.example/?a=1&copy=2',
    'a[b[1]]>2',
  ])('%j reads as sent', (text) => {
    expect(plainText(text)).toBe(text);
    expect(plainText(`<p>${text}</p><p><b>Son</b> söz</p>`)).toBe(`${text}\n\nSon söz`);
  });

  test('a shortcode is broken by a span, however it was written', () => {
    for (const body of ['[gallery]', '&#91;gallery]', '[<u></u>gallery]', '[<b></b>gallery]']) {
      expect(htmlOf(body)).toBe(`<p>${BRACKET}gallery]</p>`);
    }
  });

  test('comments cannot add a block or a page break', () => {
    const body = '<p>a</p><!-- wp:latest-posts /--><!--nextpage--><p>b</p>';
    expect(blocksOf(body)).toBe(blocksOf('<p>a</p><p>b</p>'));
  });

  test('an address alone in a paragraph is not left bare for WordPress to embed', () => {
    expect(htmlOf('<p> https://video.example/1 </p>')).toBe(
      '<p><span class="yha-literal">https://video.example/1</span></p>',
    );
  });
});

describe('active content', () => {
  test.each([
    '<p onclick="x()" style="color:red">a</p><script>if (1<2) x()</script>',
    '<style>p{}</style><svg onload="x()"><text>x</text></svg>a',
    '<iframe src="https://video.example"></iframe>a<img src=x onerror=x()>',
    '<iframe src="https://video.example" />a',
    '<svg/onload=x()>a',
    '<a href="javascript:x()">a</a>',
    '<a href=" jav&#x09;ascript:x()">a</a>',
    '<a href="data:text/html,x">a</a>',
    '<a href="/wp-login.php?action=logout">a</a>',
  ])('%j leaves only the text', (body) => {
    expect(htmlOf(body)).toBe('<p>a</p>');
  });

  test('a link keeps its address, with no bracket or quote in it', () => {
    expect(htmlOf(`<a target=_blank href="//ajans.example/?a[b]=1&amp;c='">a <b>b</b></a>`)).toBe(
      '<p><a href="https://ajans.example/?a%5Bb%5D=1&amp;c=%27">a <strong>b</strong></a></p>',
    );
  });

  test('an address round many paragraphs is written once', () => {
    expect(htmlOf('<a href="https://ajans.example/"><p>a</p><p>b</p></a>')).toBe(
      '<p><a href="https://ajans.example/">a</a></p><p>b</p>',
    );
  });
});

describe('other blocks', () => {
  test.each([
    ['<h1>a</h1><h3>b</h3><hr><h4> </h4>', '<h2>a</h2><h3>b</h3><hr/>'],
    ['<h2>a<p>b</p>', '<h2>a</h2><p>b</p>'],
    ['<blockquote>a<p>b</p><cite>c</cite></blockquote>', '<blockquote><p>a</p><p>b</p><p>c</p></blockquote>'],
    ['<ul>\n<li><p>a</p><p>b</p></li><li></li>c</ul>', '<ul><li>a<br>b</li><li>c</li></ul>'],
    ['<ul><li>a</li><ol><li>b</li></ol></ul>', '<ul><li>a<ol><li>b</li></ol></li></ul>'],
    ['<li>a</li><td>b</td>', '<p>a</p><p>b</p>'],
    [
      '<table><caption>c</caption><tr><th>a<th>b<tr><td colspan=2><p>1</p><p>2</p><tr><td><td>3</table>',
      '<figure><table><thead><tr><th>a</th><th>b</th></tr></thead><tbody><tr><td colspan="2">1<br>2</td></tr>' +
        '<tr><td></td><td>3</td></tr></tbody></table><figcaption>c</figcaption></figure>',
    ],
  ])('%j becomes %j', (body, html) => {
    expect(htmlOf(body)).toBe(html);
  });

  test("a block's attributes are in its delimiter", () => {
    expect(
      blocksOf('<h3>a</h3><ol start="4"><li>b</ol><table><td>c</table>').match(/<!-- wp:.*?-->/g),
    ).toEqual([
      '<!-- wp:heading {"level":3} -->',
      '<!-- wp:list {"ordered":true,"start":4} -->',
      '<!-- wp:list-item -->',
      '<!-- wp:table {"hasFixedLayout":false} -->',
    ]);
  });
});

describe('size', () => {
  test('a 250 KB story arrives whole', () => {
    const body = '<p>Uzun bir haberin sıradan, kısa bir paragrafı burada duruyor.</p>'.repeat(3700);
    expect(htmlOf(body)).toBe(body);
  });

  test('a body of too many pieces is refused for good', () => {
    const body = 'a\n'.repeat(LIMITS.bodyPieces + 1);
    expect(() => htmlOf(body)).toThrow(
      expect.objectContaining({ code: 'body_too_complex', severity: 'permanent' }),
    );
  });

  test('nesting is rendered up to the limit, and refused for good past it', () => {
    expect(htmlOf(`${'<div>'.repeat(LIMITS.htmlDepth)}a`)).toBe('<p>a</p>');
    for (const body of ['<div>'.repeat(LIMITS.htmlDepth + 1), '<span>'.repeat(LIMITS.bodyPieces)]) {
      expect(() => htmlOf(body)).toThrow(
        expect.objectContaining({ code: 'html_too_deep', severity: 'permanent' }),
      );
      expect(plainText(body)).toBe(body);
    }
  });
});
