<?php

declare(strict_types=1);

namespace YhaBridge\Media;

use YhaBridge\Ledger\Ledger;
use YhaBridge\Ledger\Lock;
use YhaBridge\Ledger\Row;
use YhaBridge\Merge\Text;
use YhaBridge\Posts\OwnSave;

/** Changes how an asset appears in every post that shows it, whoever wrote the post. Hold no asset's lock. */
final class Rewrite
{
    /** @param callable(string, Asset): string $edit Takes post content, and is safe to repeat. */
    public static function everywhere(Asset $asset, callable $edit): void
    {
        $editContent = static fn (string $content): string => $edit($content, $asset);
        foreach (Usage::everShowing($asset) as $postId) {
            $no = Ledger::numberOf($postId);
            if ($no === null) {
                self::post($postId, $editContent);
                continue;
            }
            Lock::run($no, static function () use ($no, $postId, $editContent): void {
                self::post($postId, $editContent);
                self::agencyText(Ledger::find($no), $editContent);
            });
        }
    }

    private static function post(int $postId, callable $edit): void
    {
        $content = Usage::contentOf($postId);
        $edited = $edit($content);
        if ($edited !== $content) {
            OwnSave::update($postId, ['post_content' => $edited]);
        }
    }

    /** With the same edit in the merge base, the next correction does not take this one for an editor's. */
    private static function agencyText(Row $row, callable $edit): void
    {
        $editText = static fn (?Text $text): ?Text
            => $text ? new Text($text->title, $text->excerpt, $edit($text->content)) : null;
        $row->base = $editText($row->base);
        $row->agency = $editText($row->agency);
        Ledger::save($row);
    }
}
