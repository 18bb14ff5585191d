/** All of this module is in test scope. This file gives it a classes folder, without which Maven warns. */
package oneply.speed;
