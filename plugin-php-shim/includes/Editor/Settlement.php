<?php

declare(strict_types=1);

namespace YhaBridge\Editor;

use WP_Error;
use WP_Post;
use YhaBridge\Ledger\Journal;
use YhaBridge\Ledger\Ledger;
use YhaBridge\Ledger\Row;
use YhaBridge\Merge\Choice;
use YhaBridge\Merge\MergeResult;
use YhaBridge\Merge\Text;
use YhaBridge\Merge\TextMerge;
use YhaBridge\Posts\OwnSave;

/** What a person decides about a story's text. Call these under the story's lock. */
final class Settlement
{
    public static function choose(Row $row, WP_Post $post, string $collisionId, Choice $choice): ?WP_Error
    {
        $current = Text::ofPost($post);
        $open = TextMerge::merge($row->base, $current, $row->agency)->collisions;
        $collision = array_column($open, null, 'id')[$collisionId] ?? null;
        if ($collision === null) {
            $message = __('This part has changed since you opened it. Look at it again.', 'yha-bridge');
            return new WP_Error('collision_changed', $message, ['status' => 409]);
        }

        $merge = TextMerge::merge($row->base, $current, $row->agency, $row->staleFigures, [$collisionId => $choice]);
        self::apply($row, $post, $merge);
        $action = $choice === Choice::Agency ? 'took_agency_text' : 'kept_own_text';
        Journal::record($row->no, $action, ['version' => $row->version, 'field' => $collision->field]);
        return null;
    }

    public static function confirmFigures(Row $row): void
    {
        if ($row->staleFigures === []) {
            return;
        }
        $figures = array_column($row->staleFigures, 'was');
        $row->staleFigures = [];
        Ledger::save($row);
        Journal::record($row->no, 'kept_own_text', ['version' => $row->version, 'figures' => $figures]);
    }

    public static function startOver(Row $row, WP_Post $post): void
    {
        self::apply($row, $post, new MergeResult($row->agency, $row->agency, [], []));
        Journal::record($row->no, 'reimport_requested', ['version' => $row->version]);
    }

    public static function store(Row $row, MergeResult $merge): void
    {
        $row->base = $merge->base;
        $row->held = $merge->held;
        $row->staleFigures = $merge->staleFigures;
        Ledger::save($row);
    }

    private static function apply(Row $row, WP_Post $post, MergeResult $merge): void
    {
        if (!$merge->text->equals(Text::ofPost($post))) {
            // An autosave of a draft makes no revision, and the editor's words must stay within reach.
            wp_save_post_revision($post->ID);
            OwnSave::update($post->ID, $merge->text->toPostFields());
            if ($row->held && $post->post_status === 'publish') {
                $row->correctedAt = time();
            }
        }
        self::store($row, $merge);
    }
}
