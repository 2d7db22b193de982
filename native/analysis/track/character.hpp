// Follows the character. Its pixels are those that differ from the level and have its colours. The looks that it has
// had tell it from others and place it exactly, and each look is anchored by where its feet and its middle usually are.
#pragma once

#include "backdrop.hpp"
#include "colours.hpp"
#include "look.hpp"

namespace coyote::track {

class Character {
 public:
  /// The margin that its pictures need.
  [[nodiscard]] static int marginFor(Point size);

  Character(Picture& picture, Point centre, Point size);
  /// It writes the picture's marks.
  void follow(Picture& picture, Point camera);

  /// Half the size above its feet, on screen.
  [[nodiscard]] Point centre() const { return centre_; }
  [[nodiscard]] Area box() const { return Area::around(centre_, size_); }
  [[nodiscard]] bool isLost() const { return lostFrames_ > 0; }
  [[nodiscard]] bool isRepeat() const { return repeats_ > 0; }
  [[nodiscard]] bool isStanding() const { return framesToStand_ <= 0; }

 private:
  struct Match {
    std::size_t look = 0;
    int x = 0;
    int y = 0;
    double cost = 1;
  };

  void mark(Picture& picture, Area area, bool usesBackdrop) const;
  [[nodiscard]] bool isAlone(const Picture& picture, Point centre) const;
  [[nodiscard]] double kinshipAt(const Picture& picture, Point centre) const;
  [[nodiscard]] std::vector<Point> blobsIn(const Picture& picture, Area area) const;
  [[nodiscard]] Match matchNear(const Picture& picture, Point middle, int reach, std::size_t look, Match best) const;
  [[nodiscard]] std::optional<Match> find(Picture& picture, Point expected) const;
  [[nodiscard]] Point measure(const Picture& picture, Point centre) const;
  [[nodiscard]] bool isUnchanged(const Picture& picture) const;
  /// `level` is where its centre would be on the ground.
  void place(const Picture& picture, const Match& match, double level);
  void addLook(const Picture& picture, Point centre);
  void learnSurroundings(const Picture& picture, double rate);
  void learnColours(const Picture& picture);
  void remember(const Picture& picture);

  Point size_;
  Point centre_;
  Point camera_;
  Point velocity_;   ///< In the world, from one new picture to the next.
  double mass_ = 0;  ///< How many pixels it usually has.
  double firstKinship_ = 1;
  Backdrop backdrop_;
  Colours first_;    ///< Its own, in the first frame.
  Colours kin_;      ///< Those, and what blur may make of them.
  Colours own_;      ///< Its own, lately.
  Colours around_;   ///< Of all that is near it.
  Colours changed_;  ///< Of what is near it and differs from the backdrop: other layers, and other creatures.
  std::vector<Look> looks_;
  std::size_t lastLook_ = 0;
  Picture last_;  ///< The box in the last new picture.
  int frames_ = 0;
  int lostFrames_ = 0;
  int repeats_ = 0;
  int framesToStand_ = 0;
  double ground_ = 0;  ///< The height of its centre in the world, when it last stood.
};

}  // namespace coyote::track
