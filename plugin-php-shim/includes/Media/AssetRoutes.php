<?php

declare(strict_types=1);

namespace YhaBridge\Media;

use YhaBridge\Ledger\LockTimeout;
use YhaBridge\Link\Routes;
use YhaBridge\Media\Sizes\Order;
use YhaBridge\Media\Sizes\Shape;
use YhaBridge\Posts\SaveFailure;

/** The routes of bridge/src/protocol/link/assets.ts. */
final class AssetRoutes
{
    public static function register(): void
    {
        Routes::add('asset/update', self::answering(self::update(...)));
        Routes::add('asset/sizes', self::sizes(...), writes: false);
        Routes::add('asset/upload', self::answering(self::upload(...)), upload: true);
        Routes::add('asset/withdraw', self::answering(self::withdraw(...)));
        Routes::add('asset/ledger', self::ledger(...), writes: false);
    }

    /** @return array<string, mixed> */
    private static function update(mixed ...$write): array
    {
        return Library::update(new AssetWrite(...$write));
    }

    /** @return array<string, mixed> */
    private static function sizes(mixed ...$shape): array
    {
        return Order::for(new Shape(...$shape));
    }

    /** @return array<string, mixed> */
    private static function upload(mixed ...$payload): array
    {
        $upload = new AssetUpload(...$payload);
        return (new Upload($upload, ReceivedFile::verified($_FILES, $upload)))->store();
    }

    /** @return array{outcome: string} */
    private static function withdraw(string $id): array
    {
        array_map(Removal::withdraw(...), array_unique([$id, ...SendersIds::assetIds($id)]));
        return ['outcome' => 'withdrawn'];
    }

    /**
     * @param list<string> $ids
     * @return list<array<string, mixed>>
     */
    private static function ledger(array $ids): array
    {
        return array_map(
            static fn (Asset $asset): array => [
                'id' => $asset->id,
                'version' => $asset->version,
                'withdrawn' => $asset->withdrawn,
                'sha256' => $asset->sha256,
            ] + ($asset->embargoedAt(time()) ? ['statuses' => OwnStatuses::of($asset)] : []),
            Assets::byIds($ids),
        );
    }

    /** Answers one file's failure as a result. The bridge would take an HTTP error for an outage of the whole site. */
    private static function answering(\Closure $handler): \Closure
    {
        return static function (mixed ...$payload) use ($handler): array {
            try {
                return $handler(...$payload);
            } catch (Refusal $refusal) {
                $error = ['code' => $refusal->reason, 'permanent' => $refusal->permanent];
                return ['outcome' => 'error', 'error' => $error + ['message' => $refusal->getMessage()]];
            } catch (SaveFailure | LockTimeout $failure) {
                $error = ['code' => 'save_failed', 'permanent' => false];
                return ['outcome' => 'error', 'error' => $error + ['message' => $failure->getMessage()]];
            }
        };
    }
}
