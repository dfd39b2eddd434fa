<?php

declare(strict_types=1);

namespace YhaBridge\Media;

use YhaBridge\Ledger\Lock;
use YhaBridge\Posts\Author;
use YhaBridge\Posts\OwnSave;

/** Puts a file into the media library, once for each asset however often it is sent. */
final class Upload
{
    /** @param array<string, mixed> $write The link's AssetUpload. */
    public function __construct(private readonly array $write, private readonly ReceivedFile $file)
    {
    }

    /** @return array<string, mixed> The link's AssetResult. */
    public function store(): array
    {
        require_once ABSPATH . 'wp-admin/includes/file.php';
        require_once ABSPATH . 'wp-admin/includes/image.php';
        require_once ABSPATH . 'wp-admin/includes/media.php';

        // Resizing takes seconds, so uploads have a lock of their own, for which no story waits.
        return Lock::run("upload:{$this->write['id']}", function (): array {
            $result = Library::update($this->write);
            if ($result['outcome'] === 'missing') {
                return $this->add();
            }
            $replaces = $result['outcome'] === 'stored' && $result['version'] === $this->write['version']
                && $result['sha256'] !== $this->write['sha256'];
            return $replaces ? $this->replace() : $result;
        });
    }

    /** @return array<string, mixed> */
    private function add(): array
    {
        foreach (Stamp::attachmentIds([$this->write['id']]) as $unfinished) {
            wp_delete_attachment($unfinished, true);
        }

        $asset = new Asset($this->write['id'], token: FileName::newToken(), sha256: $this->write['sha256']);
        $moved = $this->move($asset, null);
        $asset->attachmentId = OwnSave::insert(Details::fields($this->write, null) + [
            'post_type' => 'attachment',
            'post_status' => 'private',
            'post_name' => Stamp::slug($asset->id),
            'post_author' => Author::firstAdministrator(),
            'post_mime_type' => $moved['type'],
            'guid' => $moved['url'],
            'file' => $moved['file'],
        ]);
        self::makeSizes($asset, $moved['file']);

        return Assets::locked($asset->id, function (?Asset $withdrawnMeanwhile) use ($asset): array {
            if ($withdrawnMeanwhile !== null) {
                Files::deleteAll($asset);
            }
            return Library::apply($withdrawnMeanwhile ?? $asset, $this->write);
        });
    }

    /**
     * The attachment stays, and with it every choice of it as a featured image. The new hash is saved last, so that a
     * run that is cut short is repeated.
     *
     * @return array<string, mixed>
     */
    private function replace(): array
    {
        $replaced = Assets::locked($this->write['id'], function (?Asset $asset): ?Asset {
            $attachment = $asset?->attachment();
            if ($attachment === null) {
                return null;
            }
            do_action('yha_bridge_before_media_change', $attachment->ID);
            $asset->sha256 = $this->write['sha256'];
            $moved = $this->move($asset, $attachment->post_date);
            OwnSave::update($attachment->ID, ['post_mime_type' => $moved['type'], 'file' => $moved['file']]);
            self::makeSizes($asset, $moved['file']);
            Files::deleteReplaced($asset);
            return $asset;
        });
        if ($replaced !== null) {
            Rewrite::everywhere($replaced, Markup::withCurrentFile(...));
            foreach (array_unique([...Usage::featuring($replaced), ...Usage::showing($replaced)]) as $postId) {
                do_action('yha_bridge_post_media_changed', $postId);
            }
        }
        return Assets::locked($this->write['id'], function (?Asset $asset): array {
            if ($asset !== null) {
                $asset->sha256 = $this->write['sha256'];
            }
            return Library::apply($asset, $this->write);
        });
    }

    /** @return array{file: string, url: string, type: string} */
    private function move(Asset $asset, ?string $date): array
    {
        $name = FileName::of($this->write['title'], $asset->token, $asset->sha256, $this->write['extension']);
        return $this->file->moveToUploads($name, $date);
    }

    private static function makeSizes(Asset $asset, string $file): void
    {
        $metadata = wp_generate_attachment_metadata($asset->attachmentId, $file);
        wp_update_attachment_metadata($asset->attachmentId, $metadata);
    }
}
