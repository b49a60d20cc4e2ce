// Runs a transformation's rules over batches.
#pragma once
