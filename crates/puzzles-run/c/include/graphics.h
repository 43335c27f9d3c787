/* The textbook's drawing, in inches from the lower left corner. */
#ifndef GRADE_GRAPHICS_H
#define GRADE_GRAPHICS_H

#ifdef __cplusplus
extern "C" {
#endif

void InitGraphics(void);
void MovePen(double x, double y);
void DrawLine(double dx, double dy);
void DrawArc(double radius, double start, double sweep);
double GetWindowWidth(void);
double GetWindowHeight(void);
double GetCurrentX(void);
double GetCurrentY(void);

#ifdef __cplusplus
}
#endif
#endif
