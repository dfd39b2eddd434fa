<?php

declare(strict_types=1);

namespace YhaBridge\Ledger;

final class DatabaseFailure extends \RuntimeException
{
}
