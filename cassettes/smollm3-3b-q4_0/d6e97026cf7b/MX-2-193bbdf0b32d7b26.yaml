interactions:
- request:
    body: '{"model": "smollm3-3b-q4_0", "messages": [{"role": "system", "content":
      "You solve lateral-thinking puzzles. Pick the one choice that agrees with everything
      the question says."}, {"role": "user", "content": "{{preamble}}Question: A nurse
      starts her shift at midnight and ends it at six that morning, in the same ward,
      both by the correct local time. She has really worked for seven hours. How?\nChoices:
      0 = The clocks went forward that night.; 1 = The clocks went back that night.;
      2 = She stayed on until seven to finish her notes.; 3 = None of above.;\nResponse:"}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nThe
        answer is 0 = The clocks went forward that night. \n\nExplanation: The nurse
        worked from midnight to 6 AM, which is 7 hours. If the clocks went forward
        that night, the local time would have advanced by 1 hour, making the shift
        from 11 PM to 5 AM, which is still 7 hours. This way, the nurse''s shift duration
        remains the same, and she ends her shift at the correct local time."}}],"created":1798275648,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":94,"prompt_tokens":174,"total_tokens":268,"prompt_tokens_details":{"cached_tokens":63}},"id":"chatcmpl-ZkfEhXu9bcof7QLhO67i2SzEtbbNOeW3","timings":{"cache_n":63,"prompt_n":111,"prompt_ms":10924.938,"prompt_per_token_ms":98.42286486486486,"prompt_per_second":10.160240726308928,"predicted_n":94,"predicted_ms":28392.638,"predicted_per_token_ms":305.2971827956989,"predicted_per_second":3.275496979181716}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 193bbdf0b32d7b262806653c63aa89ade9b3eae1c868ce7f1c1991cc0b438618
  repeat: 0
version: 1
