<?php

declare(strict_types=1);

namespace YhaBridge\Media;

use YhaBridge\Ledger\LockTimeout;
use YhaBridge\Link\Routes;
use YhaBridge\Media\Sizes\Order;
use YhaBridge\Posts\SaveFailure;

/** The routes of bridge/src/protocol/asset-link.ts. */
final class AssetRoutes
{
    public static function register(): void
    {
        Routes::add('asset/update', self::answering(Library::update(...)));
        Routes::add('asset/sizes', Order::for(...), writes: false, requires: [
            'width' => 'int',
            'height' => 'int',
            'mime' => 'string',
            'orientation' => 'int',
        ]);
        Routes::add('asset/upload', self::answering(self::upload(...)), upload: true);
        Routes::add('asset/withdraw', self::answering(self::withdraw(...)));
        Routes::add('asset/ledger', self::ledger(...), writes: false);
    }

    /**
     * @param array<string, mixed> $write
     * @return array<string, mixed>
     */
    private static function upload(array $write): array
    {
        return (new Upload($write, ReceivedFile::verified($_FILES, $write)))->store();
    }

    /**
     * @param array{id: string} $payload
     * @return array{outcome: string}
     */
    private static function withdraw(array $payload): array
    {
        Removal::withdraw($payload['id']);
        return ['outcome' => 'withdrawn'];
    }

    /**
     * @param array{ids: list<string>} $payload
     * @return list<array<string, mixed>>
     */
    private static function ledger(array $payload): array
    {
        return array_map(
            static fn (Asset $asset): array
                => ['id' => $asset->id, 'version' => $asset->version, 'withdrawn' => $asset->withdrawn],
            Assets::byIds($payload['ids']),
        );
    }

    /** One file's failure is a result: as a refusal it would count as an outage of the site. */
    private static function answering(\Closure $handler): \Closure
    {
        return static function (array $payload) use ($handler): array {
            try {
                return $handler($payload);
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
