#include <math.h>
#include "graphics.h"

int main(void) {
    InitGraphics();
    for (int figure = 0; figure < 4; figure++) {
        int mouth = figure % 2 == 0 ? 35 : 0;
        for (int angle = mouth; angle <= 360 - mouth; angle++) {
            MovePen(1 + 1.5 * figure, 2);
            DrawLine(0.6 * cos(angle * M_PI / 180), 0.6 * sin(angle * M_PI / 180));
        }
    }
}
