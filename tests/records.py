from cabinet.core.record import read_fields, record_in


def read_record(data):
    return record_in(read_fields(data))
