opening = Este es tu resumen.
