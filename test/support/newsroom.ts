import {
  cancelled,
  corrected,
  created,
  nextVersion,
  paragraphs,
  story,
  type Story,
} from './agency/stories.ts';
import type { Rig } from './rig.ts';

const MINUTE = 60_000;

/** A desk with a story in each state, for a rig whose new stories are drafts. Every story is invented. */
export async function fillNewsroom({ site, agency, bridge, send }: Rig) {
  let serial = 1080;
  const withPhoto = (fields: Partial<Story>) =>
    story({ no: `H-00${++serial}`, medya: [agency.photo({ id: `V-${serial}` })], ...fields });
  async function edit(item: Story, fields: object) {
    const detail = await site.as('editor').rest('/yha-haber/v1/desk/stories/read', { no: item.no });
    const id = new URL(detail.body.result.story.post.editUrl).searchParams.get('post');
    await site.as('editor').rest(`/wp/v2/posts/${id}`, fields);
  }

  const ferry = withPhoto({ baslik: 'Sis dağıldı, vapur seferleri yeniden başladı' });
  const cup = withPhoto({ baslik: 'Yayla Kupası’nda final heyecanı pazar günü', kategori: 'Spor' });
  const festival = story({
    no: `H-00${++serial}`,
    baslik: 'Uçurtma şenliği bu yıl iki gün sürecek',
    kategori: 'Kültür',
  });
  const dam = withPhoto({ baslik: 'Barajlarda doluluk yeni yıla yüksek giriyor', ambargo: 'yarın sabah' });
  const harvest = withPhoto({
    baslik: 'Zeytin hasadında rekolte beklentisi yükseldi',
    kategori: 'Ekonomi',
    ambargo: new Date(Date.now() + 107 * MINUTE).toISOString(),
  });
  const trail = withPhoto({
    baslik: 'Dağ köylerini birleştiren yürüyüş yolu açıldı',
    kategori: 'Yaşam',
    kullanim_notu: 'Fotoğraflar yalnızca bu haberle birlikte kullanılabilir.',
  });
  const pass = withPhoto({
    baslik: 'Kar nedeniyle kapanan geçitte 12 araç mahsur kaldı',
    spot: 'Ekipler gece boyunca süren çalışmayla yolu tek şeritten ulaşıma açtı.',
    govde: paragraphs(
      'Akşam saatlerinde başlayan kar yağışı geçidi ulaşıma kapattı. Yolda kalan 12 araç için bölgeye üç iş makinesi gönderildi.',
      'Sürücüler ve yolcular yakındaki bakım istasyonunda ağırlandı. Yolun öğleye doğru tamamen açılması bekleniyor.',
    ),
  });
  const storm = withPhoto({ baslik: 'Kıyı ilçeleri için fırtına uyarısı', oncelik: 'flas' });
  const stories = { ferry, cup, festival, dam, harvest, trail, pass, storm };

  await send(...Object.values(stories).map((item) => created(item)));
  for (const item of [ferry, storm, harvest]) await edit(item, { status: 'publish' });
  await edit(pass, { title: 'Geçitte zorlu gece: 12 araç karda kaldı' });
  const recount = nextVersion(pass, {
    baslik: pass.baslik.replace('12', '9'),
    govde: pass.govde.replace('12 araç', '9 araç').replace('öğleye doğru', 'sabah saatlerinde'),
  });
  await send(corrected(recount), cancelled(festival));
  await bridge.idle();
  return stories;
}
