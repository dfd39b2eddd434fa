<?php

declare(strict_types=1);

namespace YhaBridge\Write;

use YhaBridge\Keeping\Publication;
use YhaBridge\Ledger\Ledger;
use YhaBridge\Ledger\Row;
use YhaBridge\Merge\Origins;
use YhaBridge\Posts\Author;
use YhaBridge\Posts\Orphan;
use YhaBridge\Posts\PostSave;
use YhaBridge\Posts\Schedule;
use YhaBridge\Posts\Slug;

final class NewPost
{
    /** @return array<string, mixed> */
    public static function create(Row $row, StoryWrite $write): array
    {
        $creation = $write->creation;
        $type = $creation->postType;
        if (!post_type_exists($type)) {
            $message = "The site has no post type \"$type\". Correct the setting or rule that names it, then replay.";
            throw new Unwritable('unknown_post_type', $message);
        }
        $write->copyFactsTo($row);
        $agency = new AgencyPost($write, $row, null, [
            'post_status' => $creation->status,
            'post_name' => $creation->slug,
            'post_author' => Author::chosenOrDefault($creation->author),
        ]);
        $status = $agency->data['post_status'];
        $fields = ['ID' => 0, 'post_type' => $type, 'guid' => Orphan::guid($row->no)]
            + Schedule::ofNewPost($status, $creation->date, $row->embargo(), $write->mayRelease)
            + $agency->text->toPostFields()
            + $agency->data;

        $row->base = $row->agency = $agency->text;
        $row->suspendedStatus = $row->withheld && $status !== 'draft' ? $status : null;
        $row->meta = $row->terms = [];
        $row->held = false;
        $row->origins = new Origins();
        $row->staleFigures = $row->confirmed = $row->unseen = $row->removedNames = [];
        $row->captions = $write->captions();
        $row->frozen = false;
        $row->correctedAt = null;
        Orphan::expect($row);
        Ledger::save($row);

        $row->version = $write->version;
        $row->meta = $agency->meta;
        $row->terms = $agency->terms->record;
        $insert = static fn (): int => PostSave::insert($row, $agency->withTermsAndMedia($fields));
        $postId = Publication::duringCreation($row, $insert);
        Slug::note($row, $creation->slug);
        $report = $agency->attachTo($postId);
        do_action('yha_bridge_story_imported', $postId, $row->no, $row->version);
        return ['outcome' => 'created'] + $report;
    }
}
