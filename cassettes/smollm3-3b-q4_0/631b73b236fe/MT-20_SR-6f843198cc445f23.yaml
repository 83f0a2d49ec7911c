interactions:
- request:
    body: '{"model": "smollm3-3b-q4_0", "messages": [{"role": "system", "content":
      "You solve lateral-thinking puzzles. Pick the one choice that agrees with everything
      the question says."}, {"role": "user", "content": "{{preamble}}Question: Every
      morning Oona covers ten kilometres at a run. One poster stays in front of her
      throughout, she makes no turns, and her finish is also her start. How can that
      be?\nChoices: 0 = She runs on a treadmill.; 1 = She runs five kilometres out
      and five kilometres back.; 2 = She runs laps of the block where the poster hangs.;
      3 = None of above.;\nResponse:"}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nThe
        answer is 0\n\nExplanation: The question states that Oona covers ten kilometres
        every morning, makes no turns, and her finish is also her start. The only
        way this can happen is if she is running in a circular path, such as on a
        treadmill. However, the treadmill option is not explicitly listed in the choices.
        The given choices are 0 = She runs on a treadmill, 1 = She runs five kilometres
        out and five kilometres back, 2 = She runs laps of the block where the poster
        hangs, 3 = None of above. Since the treadmill option is not explicitly listed,
        the correct answer is 0, indicating that the correct answer is not among the
        provided choices."}}],"created":1798215192,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":143,"prompt_tokens":899,"total_tokens":1042,"prompt_tokens_details":{"cached_tokens":805}},"id":"chatcmpl-WwPSn9wOunbUIeB25HAj3qufi2bgbMVb","timings":{"cache_n":805,"prompt_n":94,"prompt_ms":6030.076,"prompt_per_token_ms":64.14974468085106,"prompt_per_second":15.58852657910116,"predicted_n":143,"predicted_ms":26989.177,"predicted_per_token_ms":190.06462676056339,"predicted_per_second":5.261368288480972}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 6f843198cc445f23730c8058091fc18ebab1c759c97222e803b0e21a61bdf4f1
  repeat: 0
version: 1
