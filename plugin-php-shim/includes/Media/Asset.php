<?php

declare(strict_types=1);

namespace YhaBridge\Media;

use WP_Post;
use YhaBridge\Ledger\Embargo;

/** A row of the asset ledger. It outlives its attachment, so that what was withdrawn or deleted stays gone. */
final class Asset
{
    /** Stands for an embargo that has no end: the last second of the year 9999. */
    private const INDEFINITELY = 253_402_300_799;

    /**
     * @param string $token The random part of the name that each file of this asset was given.
     * @param bool $tracked Its files and their uses are on record.
     */
    public function __construct(
        public readonly string $id,
        public int $version = 0,
        public bool $withdrawn = false,
        public int $attachmentId = 0,
        public string $token = '',
        public string $sha256 = '',
        public int $hiddenUntil = 0,
        public bool $tracked = false,
    ) {
    }

    public function attachment(): ?WP_Post
    {
        $post = $this->attachmentId === 0 ? null : get_post($this->attachmentId);
        return $post?->post_type === 'attachment' && $post->post_status !== 'trash' ? $post : null;
    }

    /** The longest of them holds. */
    public function setEmbargo(Embargo ...$embargoes): void
    {
        $endOf = static fn (Embargo $embargo): int => $embargo->hasNoEnd() ? self::INDEFINITELY : ($embargo->at ?? 0);
        $this->hiddenUntil = max(array_map($endOf, $embargoes));
    }

    public function embargoedAt(int $time): bool
    {
        return $this->hiddenUntil > $time;
    }
}
