// Comes before each of the SDL files that CMakeLists.txt compiles. Dropping a call here also drops its arguments, which
// the linker's --wrap cannot do: the text of each error, and the code that would follow a window's events.
#include <SDL2/SDL.h>

#define SDL_SetError(...) (-1)
#define SDL_LogInfo(...)
#define SDL_AddEventWatch(...)
#define SDL_DelEventWatch(...)
