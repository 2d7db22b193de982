#include "view.hpp"

#include <emscripten/bind.h>

#include "handle.hpp"

namespace coyote::bindings {
namespace {

using render::View;

bool openScreen(View& view, int width, int height, double pixelRatio, bool accelerated) {
  view.camera.resize(width, height, pixelRatio);
  return view.screen.open(width, height, accelerated);
}

/// It ignores a name that is not the renderer's, such as the volume's.
void configureView(View& view, const std::string& name, double value) {
  using render::Settings;
  constexpr std::array<std::pair<std::string_view, double Settings::*>, 14> amounts{
      {{"zoom", &Settings::zoom},
       {"damping", &Settings::damping},
       {"lookAhead", &Settings::lookAhead},
       {"facingOffset", &Settings::facingOffset},
       {"offsetX", &Settings::offsetX},
       {"offsetY", &Settings::offsetY},
       {"deadZoneWidth", &Settings::deadZoneWidth},
       {"deadZoneHeight", &Settings::deadZoneHeight},
       {"roomTime", &Settings::roomTime},
       {"shake", &Settings::shake},
       {"squash", &Settings::squash},
       {"lean", &Settings::lean},
       {"dust", &Settings::dust},
       {"trail", &Settings::trail}}};
  constexpr std::array<std::pair<std::string_view, bool Settings::*>, 9> switches{
      {{"flat", &Settings::flat},
       {"platformSnap", &Settings::platformSnap},
       {"hideActors", &Settings::hideActors},
       {"reducedMotion", &Settings::reducedMotion},
       {"show camera", &Settings::showCamera},
       {"show box", &Settings::showBox},
       {"show rays", &Settings::showRays},
       {"show next", &Settings::showNext},
       {"show trail", &Settings::showTrail}}};
  for (const auto& [key, field] : amounts) {
    if (name == key) view.settings.*field = value;
  }
  for (const auto& [key, field] : switches) {
    if (name == key) view.settings.*field = value != 0;
  }
}

void coverEdges(View& view, double left, double right, double bottom, double top) {
  view.camera.cover({.left = left, .right = right, .bottom = bottom, .top = top});
}

void keepInView(View& view, double left, double right, double bottom, double top) {
  view.camera.keepInView({.left = left, .right = right, .bottom = bottom, .top = top});
}

/// CSS pixels to a tile.
double cameraScale(const View& view) { return view.camera.viewport().scale / view.camera.pixelRatio(); }

/// Goes back to the colours of day or night.
void resetColours(View& view, bool dark) { view.settings.palette = dark ? render::night : render::day; }

/// It ignores a name that is not in the palette.
void setColour(View& view, const std::string& name, unsigned colour) {
  using Role = std::pair<std::string_view, render::Colour render::Palette::*>;
  static constexpr std::array roles{
#define COYOTE_COLOUR(role, ...) Role{#role, &render::Palette::role},
#include "palette.def"
  };
  const auto role = std::ranges::find(roles, name, &Role::first);  // NOLINT(readability-qualified-auto)
  if (role != roles.end()) view.settings.palette.*role->second = colour;
}

emscripten::val figure(const View& view, double alpha, bool ofGhost) {
  const render::Figure drawn = view.figureAt(alpha, ofGhost);
  emscripten::val row = emscripten::val::object();
  for (const auto& [name, value] : {std::pair{"x", drawn.feet.x},
                                    {"y", drawn.feet.y},
                                    {"height", 2 * drawn.half.y},
                                    {"wide", drawn.size.x / drawn.half.x},
                                    {"tall", drawn.tall},
                                    {"crouched", drawn.size.y / drawn.half.y / drawn.tall},
                                    {"facing", drawn.facing},
                                    {"stride", drawn.stride}}) {
    row.set(name, value);
  }
  row.set("pose", static_cast<int>(drawn.pose));
  return row;
}

void extendTrail(View& view, bool ofGhost, double x, double y, unsigned events, double seconds) {
  (ofGhost ? view.ghostTrail : view.trail).add({x, y}, events, seconds);
}

/// Why a parameter does nothing in this world, or an empty string.
std::string idleReason(const Handle& handle, const std::string& key) {
  const ParameterField* info = findField(key);
  const Need need = info != nullptr ? info->need : Need::nothing;
  return std::string(whyIdle(need, handle.world().parameters(), handle.world().level()));
}

/// The key of the ability whose setting this is, or an empty string.
std::string abilityOf(const std::string& key) {
  const ParameterField* info = findField(key);
  return info != nullptr ? abilityNeeded(info->need) : "";
}

void closeScreen(View& view) { view.screen.close(); }

void observe(View& view, Address world) { view.observe(at(world).world()); }

void cutTo(View& view, Address world) { view.cut(at(world).world()); }

void observeGhost(View& view, Address world, bool continuous) { view.observeGhost(at(world).world(), continuous); }

void hideGhost(View& view) { view.hideGhost(); }

void holdCamera(View& view, double x, double y, double scale) { view.camera.hold({x, y}, scale); }

double cameraX(const View& view) { return view.camera.viewport().centre.x; }

double cameraY(const View& view) { return view.camera.viewport().centre.y; }

bool draw(View& view, Address world, double alpha, double seconds) {
  return view.draw(at(world).world(), alpha, seconds);
}

bool isLively(const View& view) { return view.isLively(); }

Numbers pixels(const View& view) { return viewOf(view.screen.pixels()); }

}  // namespace

EMSCRIPTEN_BINDINGS(view) {
  emscripten::function("abilityOf", abilityOf);
  bindByAddress<idleReason>("idleReason");
  emscripten::function("createView", create<View>);
  emscripten::function("destroyView", destroy<View>);
  bindByAddress<openScreen>("openScreen");
  bindByAddress<closeScreen>("closeScreen");
  bindByAddress<configureView>("configureView");
  bindByAddress<resetColours>("resetColours");
  bindByAddress<setColour>("setColour");
  bindByAddress<figure>("figure");
  bindByAddress<extendTrail>("extendTrail");
  bindByAddress<coverEdges>("coverEdges");
  bindByAddress<keepInView>("keepInView");
  bindByAddress<observe>("observe");
  bindByAddress<cutTo>("cutTo");
  bindByAddress<observeGhost>("observeGhost");
  bindByAddress<hideGhost>("hideGhost");
  bindByAddress<holdCamera>("holdCamera");
  bindByAddress<cameraX>("cameraX");
  bindByAddress<cameraY>("cameraY");
  bindByAddress<cameraScale>("cameraScale");
  bindByAddress<draw>("draw");
  bindByAddress<isLively>("isLively");
  bindByAddress<pixels>("pixels");
}

}  // namespace coyote::bindings
