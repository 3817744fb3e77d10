#include "ir/location.h"

// Goes down through the first child that holds `wanted`, to a location of that kind.
static const Attr *find(const Attr *location, uint8_t wanted, LocationKind kind) {
  if (!location || !(location->holds & wanted)) return NULL;
  while (location->variant != kind) {
    const Attr *const *child = location->items + location_first_child(location);
    while (!((*child)->holds & wanted)) child++;
    location = *child;
  }
  return location;
}

FilePosition location_position(const Attr *location) {
  const Attr *file = find(location, HOLDS_POSITION, LOCATION_FILE);
  if (!file) return (FilePosition){0};
  uint64_t packed = (uint64_t)file->integer;
  return (FilePosition){file->text, (uint32_t)(packed >> 32), (uint32_t)packed};
}

const Attr *location_caller(const Attr *location) {
  const Attr *call_site = find(location, HOLDS_CALL_SITE, LOCATION_CALL_SITE);
  return call_site ? call_site->items[1] : NULL;
}

bool location_is_unknown(const Attr *location) {
  return attr_is(location, ATTR_LOCATION) && location->variant == LOCATION_UNKNOWN;
}
