# shellcheck shell=bash
# Asks cargo where things are for the platform in $target.

metadata=$(cargo metadata --locked --format-version 1 --filter-platform "${target:?}")
# JSON doubles the backslashes of a Windows path.
metadata_field() { grep -o -m 1 "\"$1\":\"$2\"" <<<"$metadata" | sed -n 's|\\\\|/|g; 1p' | cut -d '"' -f 4; }
crate_folder() { dirname "$(metadata_field manifest_path "[^\"]*[/\\\\]$1-[0-9][^\"]*")"; }
target_folder() { metadata_field target_directory '[^"]*'; }
