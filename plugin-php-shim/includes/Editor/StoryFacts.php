<?php

declare(strict_types=1);

namespace YhaBridge\Editor;

use YhaBridge\Ledger\EarlierBases;
use YhaBridge\Ledger\Row;
use YhaBridge\Merge\Block;
use YhaBridge\Merge\Collision;
use YhaBridge\Merge\Markup;
use YhaBridge\Merge\Text;
use YhaBridge\Merge\TextMerge;
use YhaBridge\Posts\OutdatedWording;
use YhaBridge\Wording\Finding;

/** A story as the editing screens show it: `StoryFacts` in admin-ui/src/api/editor.ts. All text is plain. */
final class StoryFacts
{
    /** @return array<string, mixed> */
    public static function of(Row $row): array
    {
        $post = $row->post();
        $text = $post && $row->base && !$row->cancelled ? Text::ofPost($post) : null;
        $merge = $text && $row->held ? TextMerge::merge($row->base, $text, $row->agency, $row->origins) : null;
        return [
            'no' => $row->no,
            'version' => $row->version,
            'source' => $row->source,
            'notes' => $row->notes,
            'flash' => $row->flash,
            'usageNote' => $row->usageNote,
            'cancelled' => $row->cancelled,
            'embargo' => $row->embargo(),
            'agencyEmbargo' => $row->agencyEmbargo,
            'embargoInForce' => $row->embargo()->forbidsPublishing(),
            'embargoDecided' => $row->decidedEmbargo !== null,
            'seen' => $row->base ? EarlierBases::token($row->base) : '',
            'collisions' => array_map(self::collision(...), $merge?->collisions ?? []),
            'staleFigures' => $row->staleFigures,
            'stalePlaces' => $text && $row->staleFigures ? self::places(OutdatedWording::in($row, $text)) : [],
            'can' => self::actions($row, $post?->post_status),
        ];
    }

    /**
     * @param list<Finding> $findings
     * @return list<array{field: string, text: string, figures: list<string>}>
     */
    private static function places(array $findings): array
    {
        $places = [];
        foreach ($findings as $finding) {
            [$field, $text] = [$finding->place->field, $finding->place->block];
            $places["$field $text"] ??= compact('field', 'text');
            $places["$field $text"]['figures'][] = $finding->written;
        }
        return array_values($places);
    }

    /** @return array<string, bool> */
    private static function actions(Row $row, ?string $status): array
    {
        [$mayDecide, $mayOverrule] = [Permissions::decide($row), Permissions::overrule($row)];
        return [
            'setEmbargo' => $mayDecide && !$row->cancelled && $row->agencyEmbargo->isUnreadable()
                && !$row->withheld && $status !== 'publish',
            'override' => $mayOverrule && !$row->cancelled && !$row->withheld && $row->embargo()->forbidsPublishing(),
            'revive' => $mayOverrule && $row->cancelled,
            'reimport' => $mayDecide && !$row->cancelled,
        ];
    }

    /** @return array<string, string> */
    private static function collision(Collision $collision): array
    {
        return [
            'id' => $collision->id,
            'field' => $collision->field,
            'base' => self::plain($collision->base),
            'mine' => self::plain($collision->mine),
            'agency' => self::plain($collision->agency),
        ];
    }

    /** @param list<Block> $blocks */
    private static function plain(array $blocks): string
    {
        $describe = static fn (Block $block): string => $block->kind === Markup::MEDIA
            ? trim(__('[Photo or video]', 'yha-bridge') . " $block->text")
            : $block->text;
        return implode("\n\n", array_map($describe, $blocks));
    }
}
