interactions:
- request:
    body: '{"model": "smollm3-3b-q4_0", "messages": [{"role": "system", "content":
      "You help to write prompts for a model that answers multiple-choice questions.
      Reply with the text that is asked for, and nothing else."}, {"role": "user",
      "content": "{{preamble}}Question: A nurse starts her shift at midnight and ends
      it at six that morning, in the same ward, both by the correct local time. She
      has really worked for seven hours. How?\n0 = The clocks went forward that night.\n1
      = The clocks went back that night.\n2 = She stayed on until seven to finish
      her notes.\n3 = None of above.\nThe right answer is choice 1.\n\nAttempt 1 was
      rejected: it does not end with \"The answer is 1\".\n\nChoice 0 misled a solver,
      so be exact about its fault.\nComplete these lines, each with one short reason
      from the question:\nChoice 0 fails, because ...\nChoice 1 fits, because ...\nChoice
      2 fails, because ...\nChoice 3 fails, because ...\nThe answer is 1"}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nChoice
        0 fails, because the clocks did not go forward that night; they went back.\nChoice
        1 fits, because the clocks went back that night, making the nurse''s shift
        effectively 8 hours long, but she only worked 7 hours.\nChoice 2 fails, because
        she did not stay on until seven to finish her notes; she ended her shift at
        six.\nChoice 3 fails, because none of the above choices are correct, as the
        clocks went back that night, making the shift longer than 7 hours."}}],"created":1798275808,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":108,"prompt_tokens":239,"total_tokens":347,"prompt_tokens_details":{"cached_tokens":152}},"id":"chatcmpl-WHeRXR9xoQWFyj7XvTLx9kdSfYjJlnW4","timings":{"cache_n":152,"prompt_n":87,"prompt_ms":9246.789,"prompt_per_token_ms":106.28493103448277,"prompt_per_second":9.40867148585309,"predicted_n":108,"predicted_ms":27663.599,"predicted_per_token_ms":258.5383084112149,"predicted_per_second":3.8678987502674542}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: c39bd4f56df5f910f2a3da296c56e2d2939bce23d6b18e49fd96fbb19e81fdb3
  repeat: 1
version: 1
