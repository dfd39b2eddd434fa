<?php

declare(strict_types=1);

namespace YhaBridge\Media;

use YhaBridge\Ledger\Embargo;
use YhaBridge\Posts\OwnSave;

/** Brings an asset's attachment to the state that the bridge sent. */
final class Library
{
    /** @return array<string, mixed> The link's `assetResult`. */
    public static function update(AssetWrite $write): array
    {
        foreach ($write->stories as $no) {
            Assets::noteListing($no, $write->id);
        }
        if (Removal::allStoriesCancelled($write->id)) {
            Tracking::catchUp($write->id);
        }
        [$asset, $result] = Assets::locked(
            $write->id,
            static fn (?Asset $asset): array => [$asset, self::apply($asset, $write)],
        );
        Files::deleteCondemned($write->id);
        if ($result['outcome'] === 'stored') {
            SetAside::everywhere($asset);
            Relocation::carryOut($asset);
        }
        return $result;
    }

    /**
     * Call it under the asset's lock, and Files::deleteCondemned after it.
     *
     * @return array<string, mixed>
     */
    public static function apply(?Asset $asset, AssetWrite $write): array
    {
        if ($asset?->withdrawn) {
            Removal::condemn($write->id);
            return ['outcome' => 'withdrawn'];
        }
        if (Removal::allStoriesCancelled($write->id) && ($asset === null || Removal::unlessUsed($asset))) {
            Removal::condemn($write->id);
            return ['outcome' => 'unwanted'];
        }
        if ($asset === null) {
            // Unless an upload is under way, any recorded file is left over from one on which PHP died.
            Files::unlessUploading($write->id, static fn () => Removal::condemn($write->id));
            return ['outcome' => 'missing', 'maxUploadBytes' => (int) wp_max_upload_size()];
        }
        $attachment = $asset->attachment();
        if ($attachment === null) {
            return ['outcome' => 'removed'];
        }
        $unknown = OwnStatuses::exchange($asset, $write);
        if ($write->version >= $asset->version) {
            $asset->version = $write->version;
            $ownEmbargoes = array_map(Embargo::fromArray(...), array_column($unknown, 'embargo'));
            $asset->setEmbargo($write->embargo, ...$ownEmbargoes);
            Assets::save($asset);
            Stamp::put($asset);
        }
        SendersIds::note($asset, $write->sentAs);
        Visibility::update($asset);
        if ($write->cameAlone && $write->version === $asset->version) {
            self::describe($asset, $write);
        }
        return [
            'outcome' => 'stored',
            'version' => $asset->version,
            'sha256' => $asset->sha256,
            'embargoed' => $asset->embargoedAt(time()),
            'maxUploadBytes' => (int) wp_max_upload_size(),
        ] + array_filter(['statuses' => $unknown]);
    }

    /** An attachment that belongs to a story gets its words when that story is written. */
    private static function describe(Asset $asset, AssetWrite $write): void
    {
        $attachment = $asset->attachment();
        $isStorys = Captions::of($attachment->post_parent, $attachment->ID) !== null;
        $fields = $isStorys ? [] : Details::fields($write->words(), $attachment);
        if ($fields !== []) {
            OwnSave::update($attachment->ID, $fields);
        }
    }
}
