<?php

declare(strict_types=1);

namespace YhaBridge\Media;

use YhaBridge\Ledger\Embargo;
use YhaBridge\Posts\OwnSave;

/** Brings an asset's attachment to the state that the bridge sent. Payloads and results are in asset-link.ts. */
final class Library
{
    /**
     * @param array<string, mixed> $write
     * @return array<string, mixed>
     */
    public static function update(array $write): array
    {
        foreach ($write['stories'] as $no) {
            Assets::noteListing($no, $write['id']);
        }
        if (Removal::allStoriesCancelled($write['id'])) {
            Tracking::catchUp($write['id']);
        }
        [$asset, $result] = Assets::locked(
            $write['id'],
            static fn (?Asset $asset): array => [$asset, self::apply($asset, $write)],
        );
        Files::deleteCondemned($write['id']);
        if ($result['outcome'] === 'stored') {
            SetAside::everywhere($asset);
        }
        return $result;
    }

    /**
     * Call it under the asset's lock, and Files::deleteCondemned after it.
     *
     * @param array<string, mixed> $write
     * @return array<string, mixed>
     */
    public static function apply(?Asset $asset, array $write): array
    {
        if ($asset?->withdrawn) {
            Removal::condemn($write['id']);
            return ['outcome' => 'withdrawn'];
        }
        if (Removal::allStoriesCancelled($write['id']) && ($asset === null || Removal::unlessUsed($asset))) {
            Removal::condemn($write['id']);
            return ['outcome' => 'unwanted'];
        }
        if ($asset === null) {
            // With no upload under way, whatever is on record is left from one that died.
            Files::unlessUploading($write['id'], static fn () => Removal::condemn($write['id']));
            return ['outcome' => 'missing'] + self::uploadTerms();
        }
        $attachment = $asset->attachment();
        if ($attachment === null) {
            return ['outcome' => 'removed'];
        }
        if ($write['version'] >= $asset->version) {
            $fields = Details::fields($write, $attachment);
            if ($fields !== []) {
                OwnSave::update($attachment->ID, $fields);
            }
            $asset->version = $write['version'];
            $asset->setEmbargo(Embargo::fromArray($write['embargo']));
            Assets::save($asset);
            Stamp::put($asset);
        }
        Visibility::apply($asset, $attachment->post_parent);
        return [
            'outcome' => 'stored',
            'version' => $asset->version,
            'sha256' => $asset->sha256,
            'embargoed' => $asset->embargoedAt(time()),
        ] + self::uploadTerms();
    }

    /** @return array{maxUploadBytes: int, takesSizes: bool} */
    private static function uploadTerms(): array
    {
        return ['maxUploadBytes' => wp_max_upload_size(), 'takesSizes' => true];
    }
}
