#!/usr/bin/env bash
# Gradescope runs this once, as root, to build its image.
set -euo pipefail
source=${AUTOGRADER:-/autograder}/source

for tool in cc c++ make setpriv; do
    command -v "$tool" >/dev/null || { apt-get update && apt-get install -y build-essential util-linux; }
done
chmod 755 "$source/grade"
# This fails if `grade` was built on a newer system than the image.
"$source/grade" --version
