<?php

declare(strict_types=1);

namespace YhaBridge\Posts;

/** WordPress, or another plugin, refused to save a post. */
final class SaveFailure extends \RuntimeException
{
}
