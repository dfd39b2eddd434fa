<?php

declare(strict_types=1);

namespace YhaBridge\Editor;
