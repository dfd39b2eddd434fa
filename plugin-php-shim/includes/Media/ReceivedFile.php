<?php

declare(strict_types=1);

namespace YhaBridge\Media;

use YhaBridge\Hooks\Hook;
use YhaBridge\Media\Sizes\PreparedSizes;

/** The file of an upload and the sizes that came with it, once they are known to be what the bridge signed. */
final class ReceivedFile
{
    /** The bridge has the same limit, but cannot check it on a machine where sharp does not load. */
    private const MAX_MEGAPIXELS = 120;

    private readonly string $fingerprint;

    /** @param array<string, mixed> $file An entry of $_FILES. */
    private function __construct(private readonly array $file, private readonly ?PreparedSizes $sizes)
    {
        $this->fingerprint = $sizes === null ? '' : self::fingerprintOf($file['tmp_name']);
    }

    /**
     * @param array<string, mixed> $files PHP's $_FILES.
     * @throws Refusal
     */
    public static function verified(array $files, AssetUpload $upload): self
    {
        $path = self::pathOf($files['file'] ?? null, $upload->sha256);
        // Looking for an image's header in a video would read all of it into memory.
        if (wp_ext2type($upload->extension) === 'image') {
            self::checkPixels($path);
        }
        // Sizes that PHP dropped for one of its limits are no reason to refuse the photo.
        if ($upload->sizesSha256 === null || ($files['sizes']['error'] ?? null) !== UPLOAD_ERR_OK) {
            return new self($files['file'], null);
        }
        $bundle = self::pathOf($files['sizes'], $upload->sizesSha256);
        return new self($files['file'], new PreparedSizes($bundle, $upload->sizeLengths));
    }

    /**
     * @param string|null $date Picks the folder, as a post's date does.
     * @param callable(string): void $announce Is told the path before anything is there, whatever plugins rename.
     * @return array{file: string, url: string, type: string}
     * @throws Refusal
     */
    public function moveToUploads(string $name, ?string $date, callable $announce): array
    {
        $file = ['name' => $name] + $this->file;
        if (!wp_check_filetype($name)['type']) {
            $extension = pathinfo($name, PATHINFO_EXTENSION);
            throw new Refusal('type_not_allowed', "This site does not allow uploads of .$extension files.", true);
        }
        $beforeMove = static function (mixed $verdict, array $given, string $path) use ($announce): mixed {
            $announce($path);
            return $verdict;
        };
        $move = static fn (): array => wp_handle_upload($file, ['test_form' => false], $date);
        $moved = Hook::during('pre_move_uploaded_file', $beforeMove, PHP_INT_MIN, $move);
        if (isset($moved['error'])) {
            $cause = wp_strip_all_tags($moved['error']);
            throw new Refusal('upload_refused', "WordPress did not store the file: $cause", false);
        }
        $announce($moved['file']);
        return $moved;
    }

    /** A plugin may have stamped or shrunk the photo on its way in, and the bridge's sizes would not show that. */
    public function makeSizes(int $attachmentId, string $file): void
    {
        $metadata = $this->sizes !== null && is_file($file) && self::fingerprintOf($file) === $this->fingerprint
            ? $this->sizes->generateMetadata($attachmentId, $file)
            : wp_generate_attachment_metadata($attachmentId, $file);
        wp_update_attachment_metadata($attachmentId, $metadata);
    }

    private static function pathOf(mixed $file, string $sha256): string
    {
        $error = $file['error'] ?? UPLOAD_ERR_NO_FILE;
        if ($error === UPLOAD_ERR_INI_SIZE) {
            $size = size_format((int) ($_SERVER['CONTENT_LENGTH'] ?? 0), 1);
            $message = "The file is $size, over PHP's upload_max_filesize of " . ini_get('upload_max_filesize') . '.';
            throw new Refusal('media_over_site_limit', "$message Raise that, then replay it.", true);
        }
        if ($error !== UPLOAD_ERR_OK) {
            $message = 'PHP did not receive the file (upload error ' . wp_json_encode($error) . '). '
                . 'Check file_uploads and the free space in upload_tmp_dir.';
            throw new Refusal('upload_failed', $message, false);
        }
        if (!hash_equals($sha256, (string) hash_file('sha256', $file['tmp_name']))) {
            throw new Refusal('upload_altered', 'The file that arrived is not the one that was signed.', false);
        }
        return $file['tmp_name'];
    }

    private static function checkPixels(string $path): void
    {
        [$width, $height] = (wp_get_image_mime($path) ? wp_getimagesize($path) : false) ?: [0, 0];
        if ($width * $height > self::MAX_MEGAPIXELS * 1e6) {
            $message = "The image is {$width}×{$height} pixels, over the limit of " . self::MAX_MEGAPIXELS
                . ' megapixels. Add a smaller copy by hand.';
            throw new Refusal('media_too_many_pixels', $message, true);
        }
    }

    private static function fingerprintOf(string $path): string
    {
        return (string) hash_file('xxh128', $path);
    }
}
