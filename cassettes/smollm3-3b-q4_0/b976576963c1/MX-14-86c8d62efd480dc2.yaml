interactions:
- request:
    body: '{"model": "smollm3-3b-q4_0", "messages": [{"role": "system", "content":
      "You solve lateral-thinking puzzles. Pick the one choice that agrees with everything
      the question says."}, {"role": "user", "content": "{{preamble}}Question: At
      work, wide awake, Celia dies of old age on Monday, gets married on Wednesday
      and leaves school on Friday. On Saturday she has a quiet day at home. How?\nChoices:
      0 = She acts in a film that is shot out of order.; 1 = Doctors revived her just
      in time for the wedding.; 2 = She dreams it all while she is asleep at her desk.;
      3 = None of above.;\nResponse:"}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nThe
        answer is 3\n\nExplanation: The puzzle describes a sequence of events that
        seem to happen on consecutive days: death on Monday, marriage on Wednesday,
        and leaving school on Friday. However, the sequence jumps from Monday to Wednesday,
        skipping Tuesday, and then from Wednesday to Friday, skipping Thursday. This
        suggests that the events are not happening in the real world but rather in
        a dream or a fictional scenario. Therefore, the correct choice is \"3\" as
        none of the other options fit the described sequence of events."}}],"created":1798276053,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":105,"prompt_tokens":533,"total_tokens":638,"prompt_tokens_details":{"cached_tokens":165}},"id":"chatcmpl-p2LxeB8h42dCMPVWj0aydyP2YbnhvR7o","timings":{"cache_n":165,"prompt_n":368,"prompt_ms":13364.275,"prompt_per_token_ms":36.315964673913044,"prompt_per_second":27.536099040164917,"predicted_n":105,"predicted_ms":67709.418,"predicted_per_token_ms":651.0520961538462,"predicted_per_second":1.5359753941467935}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 86c8d62efd480dc28d99744736276c9f06c242c47438284e40d5c9a9b84888c5
  repeat: 0
version: 1
